#include "core/filter/table_fields.h"

#include "core/base/number_text.h"

#include <algorithm>

namespace flowsieve {

void HeldCells::add(const Table& chunk)
{
    m_columns.resize(chunk.columns.size());
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        for (const std::string_view level : chunk.columns[index].text.levels()) {
            if (m_columns[index] == Kind::Text)
                break;
            if (!level.empty())
                m_columns[index] = parseExactNumber(level) ? Kind::Numbers : Kind::Text;
        }
    }
}

std::vector<FilterField> HeldCells::narrow(std::vector<FilterField> fields) const
{
    for (std::size_t index = 0; index < std::min(m_columns.size(), fields.size()); ++index) {
        FilterField& field = fields[index];
        if (field.kind == FilterField::Category && !field.holdsAddresses()
            && m_columns[index] == Kind::Numbers)
            field.kind = FilterField::Number;
    }
    return fields;
}

std::vector<FilterField> asHeldIn(const Table& table, std::vector<FilterField> fields)
{
    HeldCells held;
    held.add(table);
    return held.narrow(std::move(fields));
}

std::vector<char> checkedMatches(const Filter& filter, const Table& table)
{
    filter.check(asHeldIn(table, filterFields(table.fields())));
    return filter.matches(table);
}

} // namespace flowsieve
