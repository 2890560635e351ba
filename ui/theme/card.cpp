#include "ui/theme/card.h"

#include "ui/theme/labels.h"
#include "ui/theme/shapes.h"

namespace flowsieve {

Card::Card(const QString& title, QWidget* parent)
    : QWidget(parent)
    , m_title(subheadingLabel({}, this))
    , m_subtitle(mutedLabel({}, this))
    , m_header(new QHBoxLayout)
    , m_body(new QVBoxLayout)
{
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    m_header->addLayout(titles, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addLayout(m_header);
    layout->addLayout(m_body, 1);

    m_title->setMinimumWidth(1); // A long title is cut off, and does not widen the window.
    setTitle(title);
    setSubtitle({});
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    setAccessibleName(title);
}

void Card::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
    m_subtitle->setVisible(!subtitle.isEmpty());
}

void Card::addHeaderWidget(QWidget* widget)
{
    m_header->addWidget(widget, 0, Qt::AlignVCenter);
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect(), cardRadius, palette().color(QPalette::Base), palette().color(QPalette::Mid));
}

} // namespace flowsieve
