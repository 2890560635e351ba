#include "core/features/row_times.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

std::optional<std::size_t> clockAmong(std::span<const Field> fields)
{
    auto clock = std::ranges::find(fields, Meaning::Start, &Field::meaning);
    if (clock == fields.end() || clock->role != Role::Time)
        clock = std::ranges::find(fields, Role::Time, &Field::role);
    return clock == fields.end() ? std::nullopt : std::optional<std::size_t>(clock - fields.begin());
}

const Column* timeColumnOf(const Table& table)
{
    const std::optional<std::size_t> clock = clockAmong(table.fields());
    return clock ? &table.columns[*clock] : nullptr;
}

std::optional<double> normalRowsPerHour(const Table& table)
{
    const Column* time = timeColumnOf(table);
    std::vector<double> times;
    for (std::size_t row = 0; time && row < table.rowCount(); ++row) {
        if (table.labels[row] != Label::Attack && std::isfinite(time->numbers[row]))
            times.push_back(time->numbers[row]);
    }
    if (times.empty())
        return std::nullopt;
    // The first and last hundredth are left out, since one wrong time would stretch the period.
    const auto first = times.begin() + std::ssize(times) / 100;
    const auto last = times.end() - 1 - std::ssize(times) / 100;
    std::ranges::nth_element(times, first);
    const double start = *first;
    std::ranges::nth_element(times, last);
    return *last > start ? std::optional(3600 * static_cast<double>(last - first) / (*last - start))
                         : std::nullopt;
}

} // namespace flowsieve
