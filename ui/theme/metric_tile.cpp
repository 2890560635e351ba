#include "ui/theme/metric_tile.h"

#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr QMargins tilePadding(14, 10, 12, 10);

} // namespace

MetricTile::MetricTile(const QString& caption, QWidget* parent)
    : QAbstractButton(parent)
    , m_caption(caption)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(caption);
    setClickable(false);
}

void MetricTile::setValue(const QString& value, const QString& detail)
{
    m_value = value;
    m_detail = detail;
    setAccessibleDescription(value + u'\n' + detail);
    update();
}

void MetricTile::setClickable(bool clickable)
{
    m_clickable = clickable;
    setFocusPolicy(clickable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAttribute(Qt::WA_Hover, clickable);
    update();
}

QSize MetricTile::sizeHint() const
{
    return {12 * fontMetrics().height(), minimumSizeHint().height()};
}

QSize MetricTile::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return QSize(5 * line, 2 * line + QFontMetrics(valueFont()).height() + 4).grownBy(tilePadding);
}

bool MetricTile::hitButton(const QPoint& position) const
{
    return m_clickable && QAbstractButton::hitButton(position);
}

void MetricTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const bool lit = m_clickable && (underMouse() || hasFocus());
    const QColor muted = palette().color(QPalette::PlaceholderText);
    paintPanel(painter, rect(), cardRadius, palette().color(isDown() ? QPalette::Highlight : QPalette::Base),
               lit ? toneColor(Tone::Accent, palette()) : palette().color(QPalette::Mid));

    const QRect inside = rect().marginsRemoved(tilePadding);
    const int line = fontMetrics().height();
    const int rest = inside.height() - line;
    paintText(painter, inside.adjusted(0, 0, m_clickable ? -10 : 0, -rest), m_caption, muted);
    if (m_clickable)
        paintChevron(painter, QPointF(inside.right() - 2, inside.top() + line / 2.0), Qt::RightArrow, muted);

    painter.setFont(scaledFont(font(), 0.92));
    paintText(painter, inside.adjusted(0, rest, 0, 0), m_detail, muted);

    // A figure with its end cut off misleads, so a long one shrinks first.
    const double fit = inside.width() / (QFontMetricsF(valueFont()).horizontalAdvance(m_value) + 4);
    painter.setFont(scaledFont(valueFont(), std::clamp(fit, 0.55, 1.0), QFont::DemiBold));
    paintText(painter, inside, m_value, palette().color(QPalette::Text));
}

QFont MetricTile::valueFont() const
{
    return scaledFont(font(), 1.85, QFont::DemiBold);
}

} // namespace flowsieve
