// The translation context of all text that comes from code which is not a QObject.
#pragma once

#include <QCoreApplication>

namespace flowsieve {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(flowsieve::Tr)
};

} // namespace flowsieve

/// Marks text in a constant table, to be passed to Tr::tr() when it is shown.
#define TR_NOOP(text) QT_TRANSLATE_NOOP("flowsieve::Tr", text)
