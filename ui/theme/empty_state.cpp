#include "ui/theme/empty_state.h"

#include "ui/theme/appearance.h"

namespace flowsieve {

EmptyState::EmptyState(Icon icon, const QString& heading, const QString& sentence, QWidget* parent)
    : QWidget(parent)
    , m_heading(headingLabel(heading))
    , m_sentence(mutedLabel(sentence))
    , m_buttons(new QHBoxLayout)
{
    m_heading->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignCenter);
    m_sentence->setMaximumWidth(32 * fontMetrics().height());
    m_buttons->setAlignment(Qt::AlignHCenter);

    auto* sentenceLine = new QHBoxLayout;
    sentenceLine->addStretch();
    sentenceLine->addWidget(m_sentence, 1);
    sentenceLine->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(4);
    layout->addWidget(new IconLabel(themedIcon(icon, Tone::Accent), 56), 0, Qt::AlignHCenter);
    layout->addWidget(m_heading);
    layout->addLayout(sentenceLine);
    layout->addSpacing(10);
    layout->addLayout(m_buttons);
    layout->addStretch(5);
}

void EmptyState::setText(const QString& heading, const QString& sentence)
{
    m_heading->setText(heading);
    m_sentence->setText(sentence);
}

QPushButton* EmptyState::addButton(const QString& text, const QIcon& icon)
{
    auto* button = new QPushButton(icon, text);
    setPrimary(button, m_buttons->count() == 0);
    m_buttons->addWidget(button);
    return button;
}

} // namespace flowsieve
