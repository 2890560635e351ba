#include "ui/theme/notice.h"

#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <QBoxLayout>

#include <array>

namespace flowsieve {

namespace {

struct NoticeLook
{
    Icon icon;
    Tone tone;
};

NoticeLook lookOf(Notice::Kind kind)
{
    constexpr std::array<NoticeLook, 3> looks{
        {{Icon::Info, Tone::Accent}, {Icon::Warning, Tone::Warning}, {Icon::Error, Tone::Error}}};
    return looks.at(std::size_t(kind));
}

} // namespace

Notice::Notice(QWidget* parent)
    : QWidget(parent)
    , m_icon(new IconLabel({}, 18))
    , m_text(wrappedLabel())
    , m_dismiss(new QToolButton)
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1); // A long path is cut off, and does not widen the window.
    m_dismiss->setIcon(themedIcon(Icon::Cancel, Tone::Muted));
    m_dismiss->setAutoRaise(true);
    m_dismiss->setFixedSize(20, 20);
    m_dismiss->setText(tr("Dismiss"));
    m_dismiss->setToolTip(m_dismiss->text());
    connect(m_dismiss, &QToolButton::clicked, this, &Notice::clear);
    connect(m_dismiss, &QToolButton::clicked, this, &Notice::dismissed);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 8, 8, 8);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_dismiss);
    m_dismiss->hide();
    hide();
}

void Notice::setMessage(Kind kind, const QString& text)
{
    m_kind = kind;
    m_icon->setIcon(themedIcon(lookOf(kind).icon, lookOf(kind).tone));
    m_text->setText(shownText(text));
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
}

void Notice::makeDismissable()
{
    m_dismiss->show();
}

void Notice::addButton(QAbstractButton* button)
{
    qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_dismiss), button);
}

void Notice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor tone = toneColor(lookOf(m_kind).tone, palette());
    const QColor surface = palette().color(QPalette::Base);
    paintPanel(painter, rect(), controlRadius, blend(surface, tone, 0.09), blend(surface, tone, 0.35));
}

} // namespace flowsieve
