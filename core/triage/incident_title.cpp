#include "core/triage/incident_title.h"

#include "core/base/tr.h"
#include "core/base/visible_text.h"
#include "core/capture/protocol_names.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace flowsieve {

namespace {

/// 0 without the column.
qulonglong distinctCells(const Column* column, const Rows& rows)
{
    if (!column || rows.size() == 1)
        return column ? 1 : 0;
    std::unordered_set<std::uint64_t> codes;
    for (const Row row : rows)
        codes.insert(cellCode(column, row));
    return codes.size();
}

/// Longer than any address, and short enough for a title.
QString cellInTitle(const Column& column, Row row)
{
    constexpr qsizetype longest = 48;
    const QString cell = column.cell(row);
    return capture::netFlowCellName(column.field, cell)
        .value_or(cell.size() > longest ? cell.left(longest) + u'…' : cell);
}

/// The one host, or how many there are.
QString hostsText(const Column* column, Row row, qulonglong count, const QString& several)
{
    if (count > 1)
        return several.arg(QLocale().toString(count));
    const QString host = column ? cellInTitle(*column, row) : QString();
    return host.isEmpty() ? Tr::tr("unknown") : host;
}

/// What flows without addresses were grouped by.
QString likenessText(const FlowTraits& traits, Row row, const QString& service)
{
    constexpr qsizetype mostParts = 3;
    QStringList parts;
    if (!service.isEmpty())
        parts.append(service);
    for (const Column* category : traits.categories) {
        const QString value = category->cell(row);
        if (parts.size() < mostParts && !value.isEmpty() && value != u'0')
            parts.append(category->field.name + u' ' + cellInTitle(*category, row));
    }
    if (const int digits = traits.sizeDigits(row)) {
        const auto power = [](int exponent) { return QLocale().toString(std::pow(10, exponent), 'f', 0); };
        parts.insert(service.isEmpty() ? 0 : 1, Tr::tr("%1–%2 bytes").arg(power(digits - 1), power(digits)));
    }
    return parts.isEmpty() ? Tr::tr("Similar flows") : Tr::tr("Similar flows: %1").arg(parts.join(u", "));
}

} // namespace

void nameIncident(Incident& incident, const FlowTraits& traits)
{
    const auto count = [&incident](const Column* column) {
        const qulonglong distinct = distinctCells(column, incident.rows);
        if (distinct == 1)
            incident.shared.push_back(column->field.meaning);
        return distinct;
    };
    const Row row = incident.strangest;
    const QString from = hostsText(traits.source, row, count(traits.source), Tr::tr("%1 sources"));
    const QString to = hostsText(traits.target, row, count(traits.target), Tr::tr("%1 hosts"));
    count(traits.protocol);
    const qulonglong ports = count(traits.port);
    const QString service =
        ports > 1 ? Tr::tr("%1 ports").arg(QLocale().toString(ports)) : traits.service(row);

    if (!traits.hasAddresses())
        incident.title = likenessText(traits, row, service);
    else if (ports > 1)
        incident.title = Tr::tr("%1 → %2 on %3", "source, ports, target").arg(from, service, to);
    else if (service.isEmpty())
        incident.title = Tr::tr("%1 → %2").arg(from, to);
    else
        incident.title = Tr::tr("%1 → %2 on %3", "source, target, service").arg(from, to, service);
    incident.title = withoutControls(incident.title);
}

} // namespace flowsieve
