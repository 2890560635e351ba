#include "core/triage/flow_traits.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace flowsieve {

std::optional<std::size_t> clockAmong(std::span<const Field> fields)
{
    std::optional<std::size_t> clock;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].role == Role::Time && (!clock || fields[index].meaning == Meaning::Start))
            clock = index;
    }
    return clock;
}

std::uint64_t cellCode(const Column* column, Row row)
{
    if (!column)
        return 0;
    if (column->field.storage() == Storage::Text)
        return column->text.codes()[row];
    const double number = column->numbers[row];
    return std::isnan(number) ? 1 : std::bit_cast<std::uint64_t>(number);
}

FlowTraits::FlowTraits(const Table& flows)
    : source(flows.find(Meaning::SourceAddress))
    , target(flows.find(Meaning::TargetAddress))
    , protocol(flows.find(Meaning::Protocol))
    , port(flows.find(Meaning::TargetPort))
    , bytes(flows.find(Meaning::Bytes))
{
    if (const std::optional<std::size_t> index = clockAmong(flows.fields()))
        clock = &flows.columns[*index];
    for (const Column& column : flows.columns) {
        if (column.field.role == Role::Category && column.field.meaning == Meaning::None)
            categories.push_back(&column);
    }
}

std::uint64_t FlowTraits::behaviour(Row row) const
{
    std::uint64_t hash = 0;
    for (const Column* category : categories)
        hash = mix(hash, cellCode(category, row));
    return hash;
}

int FlowTraits::sizeDigits(Row row) const
{
    const double size = bytes && bytes->field.storage() == Storage::Numbers ? bytes->numbers[row] : 0;
    return std::isfinite(size) && size >= 1 ? static_cast<int>(std::log10(size)) + 1 : 0;
}

QString FlowTraits::protocolName(Row row) const
{
    return protocol ? protocolNameOf(protocol->cell(row)) : QString();
}

QString protocolNameOf(const QString& cell)
{
    // The numbers are IANA's.
    static constexpr auto names = std::to_array<std::pair<int, const char*>>({{1, "icmp"},
                                                                              {2, "igmp"},
                                                                              {6, "tcp"},
                                                                              {17, "udp"},
                                                                              {47, "gre"},
                                                                              {50, "esp"},
                                                                              {58, "icmpv6"},
                                                                              {132, "sctp"}});
    const auto* known = std::ranges::find(names, cell.toInt(), &std::pair<int, const char*>::first);
    return known == names.end() ? cell.toLower() : QString::fromLatin1(known->second);
}

QString FlowTraits::service(Row row) const
{
    QString name = protocolName(row);
    const QString number = port ? port->cell(row) : QString();
    if (number.isEmpty() || number == u'0')
        return name;
    return name.isEmpty() ? number : name + u'/' + number;
}

} // namespace flowsieve
