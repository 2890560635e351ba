#include "ui/theme/shapes.h"

#include "ui/theme/text.h"

namespace flowsieve {

void paintPanel(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                const QColor& border, double borderWidth)
{
    const bool bordered = border.alpha() > 0;
    const double inset = bordered ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(bordered ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintStroke(QPainter& painter, const QPolygonF& points, const QColor& color, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void paintChevron(QPainter& painter, QPointF center, Qt::ArrowType direction, const QColor& color)
{
    const bool upright = direction == Qt::UpArrow || direction == Qt::DownArrow;
    const double sign = direction == Qt::DownArrow || direction == Qt::RightArrow ? 1 : -1;
    const QPointF tip = upright ? QPointF(0, 1.75 * sign) : QPointF(1.75 * sign, 0);
    const QPointF wing = 2 * tip.transposed();
    paintStroke(painter, {center - tip - wing, center + tip, center - tip + wing}, color);
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment)
{
    constexpr int longestShown = 400; // Measuring text takes time in proportion to its length.
    const QString line = shownText(text, longestShown).simplified();
    painter.setPen(color);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(line, Qt::ElideRight, rect.width() + 1));
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

} // namespace flowsieve
