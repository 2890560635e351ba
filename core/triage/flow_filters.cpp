#include "core/triage/flow_filters.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

QString filterForLines(std::vector<std::int64_t> lines, std::size_t mostRanges)
{
    std::ranges::sort(lines);
    std::vector<std::int64_t> gaps;
    for (std::size_t index = 1; index < lines.size(); ++index)
        gaps.push_back(lines[index] - lines[index - 1]);
    std::ranges::sort(gaps, std::greater());
    const std::int64_t bridged =
        std::max<std::int64_t>(gaps.size() < mostRanges ? 1 : gaps[mostRanges - 1], 1);

    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] - lines[last] <= bridged)
            ++last;
        ranges.append(first == last ? QString::number(lines[first])
                                    : QStringLiteral("%1..%2").arg(lines[first]).arg(lines[last]));
    }
    return QStringLiteral("line in {%1}").arg(ranges.join(u", "));
}

} // namespace

QString filterForCell(const Column& column, Row row)
{
    static const std::map<Meaning, QString> shortNames{{Meaning::SourceAddress, "src"},
                                                       {Meaning::TargetAddress, "dst"},
                                                       {Meaning::SourcePort, "sport"},
                                                       {Meaning::TargetPort, "dport"},
                                                       {Meaning::Protocol, "proto"}};
    FilterField field = filterFields({&column.field, 1}).front();
    if (const auto known = shortNames.find(field.meaning); known != shortNames.end())
        field.name = known->second;
    return filterForValue(field, column.cell(row));
}

QString filterForLike(const Table& flows, Row row, std::span<const Meaning> meanings)
{
    QStringList conditions;
    for (const Meaning meaning : meanings) {
        if (const Column* column = flows.find(meaning))
            conditions.append(filterForCell(*column, row));
    }
    return conditions.join(u" and ");
}

QString filterForRows(const Table& flows, std::span<const Row> rows)
{
    constexpr std::size_t mostRanges = 2000;
    constexpr std::size_t mostFiles = 100;
    std::map<std::string_view, std::vector<std::int64_t>> byFile;
    std::vector<std::int64_t> all;
    for (const Row row : rows)
        all.push_back(byFile[flows.files[row]].emplace_back(flows.lines[row]));
    if (flows.files.levels().size() == 1 || byFile.size() > mostFiles)
        return filterForLines(std::move(all), mostRanges);

    QStringList parts;
    for (const auto& [file, lines] : byFile) {
        parts.append(filterForValue({"file", FilterField::Text}, toQString(file)) + " and "
                     + filterForLines(lines, mostRanges / byFile.size()));
    }
    return parts.join(u" or ");
}

QString narrowedFilter(const QString& filter, const QString& condition)
{
    static const QRegularExpression alternatives(R"(\bor\b|\|\|)", QRegularExpression::CaseInsensitiveOption);
    QStringList parts{filter.trimmed(), condition.trimmed()};
    parts.removeAll(QString());
    for (QString& part : parts) {
        if (parts.size() > 1 && part.contains(alternatives))
            part = u'(' + part + u')';
    }
    return parts.join(u" and ");
}

} // namespace flowsieve
