// The few shapes that the style, the widgets and the charts are drawn from.
#pragma once

#include <QPainter>

namespace flowsieve {

constexpr double controlRadius = 6;
constexpr double cardRadius = 10;

/// A rounded rectangle whose border, if it has one, lies inside `rect`.
void paintPanel(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                const QColor& border = Qt::transparent, double borderWidth = 1);

/// A smooth line through `points`, with round ends.
void paintStroke(QPainter& painter, const QPolygonF& points, const QColor& color, double width = 1.5);

void paintChevron(QPainter& painter, QPointF center, Qt::ArrowType direction, const QColor& color);

/// One line of plain text, shortened with an ellipsis if it is wider than `rect`.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

/// `font` at `scale` times its size.
QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

} // namespace flowsieve
