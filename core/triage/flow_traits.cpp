#include "core/triage/flow_traits.h"

#include "core/base/random.h"
#include "core/capture/protocol_names.h"
#include "core/features/row_times.h"
#include "core/filter/literals.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace flowsieve {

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
    , clock(timeColumnOf(flows))
{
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

bool FlowTraits::isFromInside(Row row) const
{
    static const auto networks = [] {
        filtering::Intervals<Address> all; // RFC 1918, 3927, 4193 and 4291
        for (const char* network :
             {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "fc00::/7", "fe80::/10"})
            all.add(filtering::addressLiteral(network).value());
        return all;
    }();
    const std::optional<Address> address =
        source ? Address::parse(source->cell(row).toStdString()) : std::nullopt;
    return address && networks.has(*address);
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
    const std::optional<capture::IpProtocol> known = capture::ipProtocolNamed(cell);
    return (known ? QString::fromStdString(nameOf(*known)) : cell).toLower();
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
