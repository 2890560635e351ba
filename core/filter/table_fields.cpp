#include "core/filter/table_fields.h"

#include "core/base/number_text.h"

#include <algorithm>

namespace flowsieve {

std::vector<FilterField> asHeldIn(const Table& table, std::vector<FilterField> fields)
{
    const auto isText = [](std::string_view level) { return !level.empty() && !parseExactNumber(level); };
    for (std::size_t index = 0; index < std::min(table.columns.size(), fields.size()); ++index) {
        const auto& levels = table.columns[index].text.levels();
        FilterField& field = fields[index];
        if (field.kind == FilterField::Category && !field.holdsAddresses()
            && std::ranges::none_of(levels, isText) && !std::ranges::all_of(levels, &std::string_view::empty))
            field.kind = FilterField::Number;
    }
    return fields;
}

std::vector<char> checkedMatches(const Filter& filter, const Table& table)
{
    filter.check(asHeldIn(table, filterFields(table.fields())));
    return filter.matches(table);
}

} // namespace flowsieve
