#include "core/triage/flow_filters.h"

#include <QRegularExpression>

#include <map>

namespace flowsieve {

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
