// What the tests of charts have in common.
#pragma once

#include <QApplication>
#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QWidget>

namespace flowsieve::test {

inline void show(QWidget& widget, QSize size = {500, 300})
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    widget.resize(size);
    widget.show();
    QApplication::processEvents();
}

/// The tooltip at `position`, as the user reads it.
inline QString toolTipAt(QWidget& widget, QPoint position)
{
    QHelpEvent event(QEvent::ToolTip, position, widget.mapToGlobal(position));
    QApplication::sendEvent(&widget, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

inline QColor colorAt(QWidget& widget, QPoint position)
{
    return widget.grab().toImage().pixelColor(position);
}

} // namespace flowsieve::test
