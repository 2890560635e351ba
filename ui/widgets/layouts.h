// The few arrangements that pages are built from.
#pragma once

#include "ui/theme/card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QTabBar>

#include <variant>

namespace flowsieve {

/// A widget, a layout, or (with neither) empty space; and its share of the spare room.
struct Placed
{
    std::variant<std::monostate, QWidget*, QLayout*> item;
    int stretch = 0;
};

inline constexpr Placed spareRoom{{}, 1};
inline constexpr QMargins dialogMargins(16, 16, 16, 16);

QBoxLayout* rowOf(std::initializer_list<Placed> items, int spacing = 12);
QBoxLayout* columnOf(std::initializer_list<Placed> items, int spacing = 12);

/// A control with its name before it.
QBoxLayout* labelled(const QString& name, QWidget* control);

QWidget* widgetWith(QLayout* layout);
Card* cardWith(const QString& title, QWidget* content);

/// Scrolls up and down only, and shows what is behind it.
QScrollArea* scrolling(QWidget* content);

/// A combo box that long entries from a file cannot widen.
QComboBox* comboBox(const QString& accessibleName, int characters);

/// Tabs without a frame, for the top of a card.
QTabBar* plainTabBar(const QString& accessibleName, const QStringList& titles);

} // namespace flowsieve
