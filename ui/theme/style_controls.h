// How Style paints each control. Private to the theme.
#pragma once

#include <QPainter>
#include <QStyleOption>

namespace flowsieve::controls {

void paintButton(QPainter& painter, const QStyleOption& option, bool primary);
void paintToolButton(QPainter& painter, const QStyleOption& option);

/// The box around a line edit, a spin box or a combo box.
void paintField(QPainter& painter, const QStyleOption& option, QPalette::ColorRole fill);

void paintCheckBox(QPainter& painter, const QStyleOption& option);
void paintArrow(QPainter& painter, const QStyleOption& option, const QRect& rect, Qt::ArrowType direction);
void paintHeaderSection(QPainter& painter, const QStyleOptionHeader& option);
void paintTab(QPainter& painter, const QStyleOption& option);
void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option);
void paintScrollHandle(QPainter& painter, const QStyleOption& option, const QRect& handle);
void paintSplitter(QPainter& painter, const QStyleOption& option);

} // namespace flowsieve::controls
