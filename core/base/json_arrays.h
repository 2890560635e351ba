// Lists to JSON arrays and back, item by item.
#pragma once

#include <QJsonArray>

#include <vector>

namespace flowsieve {

template <typename Items, typename ToJson>
QJsonArray arrayOf(const Items& items, ToJson toValue)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(toValue(item));
    return array;
}

/// Empty if `array` is anything else.
template <typename FromJson>
auto vectorOf(const QJsonValue& array, FromJson fromValue)
{
    std::vector<decltype(fromValue(array))> items;
    for (const QJsonValue value : array.toArray())
        items.push_back(fromValue(value));
    return items;
}

} // namespace flowsieve
