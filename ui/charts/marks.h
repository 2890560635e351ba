// Small things that several charts draw.
#pragma once

#include <QPainter>

namespace flowsieve {

void paintDot(QPainter& painter, QPointF center, double radius, const QColor& fill,
              const QColor& ring = Qt::transparent);

/// An upright line with a cap at each end.
void paintErrorBar(QPainter& painter, QPointF low, QPointF high, double capWidth, const QColor& color);

/// Text that reads from bottom to top, in the middle of `rect`.
void paintUprightText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color);

/// The width of a label, which may be of any length, but no more than `most`.
double labelWidth(const QFontMetricsF& metrics, const QString& label, double most);

QRectF squareAround(QPointF center, double radius);

} // namespace flowsieve
