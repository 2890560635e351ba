#include "ui/charts/marks.h"

#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

void paintDot(QPainter& painter, QPointF center, double radius, const QColor& fill, const QColor& ring)
{
    painter.setPen(ring.alpha() > 0 ? QPen(ring, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawEllipse(center, radius, radius);
}

void paintErrorBar(QPainter& painter, QPointF low, QPointF high, double capWidth, const QColor& color)
{
    const QPointF half(capWidth / 2, 0);
    painter.setPen(QPen(color, 1.2));
    painter.drawLines(QList<QLineF>{{low, high}, {low - half, low + half}, {high - half, high + half}});
}

void paintUprightText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color)
{
    if (text.size() == 1) // A lone symbol such as ν is hard to recognise on its side.
        return paintText(painter, rect, text, color, Qt::AlignHCenter);
    painter.save();
    painter.translate(rect.bottomLeft());
    painter.rotate(-90);
    paintText(painter, QRectF({}, rect.size().transposed()), text, color, Qt::AlignHCenter);
    painter.restore();
}

double labelWidth(const QFontMetricsF& metrics, const QString& label, double most)
{
    return std::min(std::ceil(metrics.horizontalAdvance(shownText(label, 200))), most);
}

QRectF squareAround(QPointF center, double radius)
{
    return {center.x() - radius, center.y() - radius, 2 * radius, 2 * radius};
}

} // namespace flowsieve
