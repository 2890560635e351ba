// What a page shows while it has nothing to show: what to do next, and the buttons for it.
#pragma once

#include "ui/theme/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace flowsieve {

class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState(Icon icon, const QString& heading, const QString& sentence, QWidget* parent = nullptr);

    /// The first button added is the primary one.
    QPushButton* addButton(const QString& text, const QIcon& icon = {});

private:
    QHBoxLayout* m_buttons;
};

} // namespace flowsieve
