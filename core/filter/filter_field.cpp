#include "core/filter/filter_field.h"

#include <algorithm>

namespace flowsieve {

namespace {

struct ShortName
{
    QStringView name;
    Meaning meaning;
    Meaning otherSide = Meaning::None;
};

constexpr std::array<ShortName, 9> shortNames{{
    {u"src", Meaning::SourceAddress},
    {u"dst", Meaning::TargetAddress},
    {u"ip", Meaning::SourceAddress, Meaning::TargetAddress},
    {u"sport", Meaning::SourcePort},
    {u"dport", Meaning::TargetPort},
    {u"port", Meaning::SourcePort, Meaning::TargetPort},
    {u"proto", Meaning::Protocol},
    {u"protocol", Meaning::Protocol},
    {u"time", Meaning::Start},
}};

FilterField::Kind filterKindOf(const Field& column)
{
    if (column.role == Role::Time)
        return FilterField::Time;
    return column.storage() == Storage::Numbers ? FilterField::Number : FilterField::Category;
}

} // namespace

std::vector<FilterField> filterFields(std::span<const Field> columns)
{
    std::vector<FilterField> fields;
    for (const Field& column : columns)
        fields.push_back({column.name, filterKindOf(column), {}, column.meaning, true});
    fields.insert(fields.end(), {{"class", FilterField::Text},
                                 {"label", FilterField::Truth},
                                 {"file", FilterField::Text},
                                 {"line", FilterField::Number}});
    return fields;
}

std::vector<std::size_t> fieldsCalled(QStringView shortName, std::span<const FilterField> fields)
{
    const auto entry = std::ranges::find_if(
        shortNames, [&](const ShortName& known) { return sameName(known.name, shortName); });
    if (entry == shortNames.end())
        return {};

    std::vector<std::size_t> called;
    const auto add = [&](auto found) {
        if (found != fields.end())
            called.push_back(found - fields.begin());
    };
    add(std::ranges::find(fields, entry->meaning, &FilterField::meaning));
    if (entry->otherSide != Meaning::None)
        add(std::ranges::find(fields, entry->otherSide, &FilterField::meaning));
    if (called.empty() && entry->meaning == Meaning::Start)
        add(std::ranges::find(fields, FilterField::Time, &FilterField::kind));
    return called;
}

QStringList filterNames(std::span<const FilterField> fields)
{
    QStringList names;
    for (const ShortName& entry : shortNames) {
        const auto hidesIt = [&](const FilterField& field) { return sameName(field.name, entry.name); };
        if (!fieldsCalled(entry.name, fields).empty() && std::ranges::none_of(fields, hidesIt))
            names.append(entry.name.toString());
    }
    for (const FilterField& field : fields)
        names.append(field.name);
    names.removeDuplicates();
    return names;
}

} // namespace flowsieve
