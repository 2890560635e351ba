#include "ui/theme/empty_state.h"

#include "ui/theme/appearance.h"

namespace flowsieve {

EmptyState::EmptyState(Icon icon, const QString& heading, const QString& sentence, QWidget* parent)
    : QWidget(parent)
    , m_buttons(new QHBoxLayout)
{
    QLabel* title = headingLabel(heading);
    QLabel* help = mutedLabel(sentence);
    title->setAlignment(Qt::AlignCenter);
    help->setAlignment(Qt::AlignCenter);
    help->setMaximumWidth(32 * fontMetrics().height());
    m_buttons->setAlignment(Qt::AlignHCenter);

    auto* sentenceLine = new QHBoxLayout;
    sentenceLine->addStretch();
    sentenceLine->addWidget(help, 1);
    sentenceLine->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(4);
    layout->addWidget(new IconLabel(themedIcon(icon, Tone::Accent), 56), 0, Qt::AlignHCenter);
    layout->addWidget(title);
    layout->addLayout(sentenceLine);
    layout->addSpacing(10);
    layout->addLayout(m_buttons);
    layout->addStretch(5);
}

QPushButton* EmptyState::addButton(const QString& text, const QIcon& icon)
{
    auto* button = new QPushButton(icon, text);
    if (m_buttons->count() == 0)
        setPrimary(button);
    m_buttons->addWidget(button);
    return button;
}

} // namespace flowsieve
