// The translation context of all text that comes from code which is not a QObject.
#pragma once

#include <QCoreApplication>

namespace flowsieve {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(flowsieve::Tr)
};

} // namespace flowsieve
