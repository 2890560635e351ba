#include "tests/support/tables.h"

#include "core/base/number_text.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace flowsieve::test {

void addRow(Table& table, const QStringList& cells, Label label, std::string_view className)
{
    for (qsizetype index = 0; Column & column : table.columns) {
        const std::string cell = cells.at(index++).toStdString();
        if (column.field.storage() == Storage::Numbers)
            column.numbers.push_back(parseNumber(cell).value_or(qQNaN()));
        else
            column.text.push(cell);
    }
    table.labels.push_back(label);
    table.classes.push(className);
    table.files.push("toy.csv");
    table.lines.push_back(std::ssize(table.lines) + 2);
}

Table toyTraffic(std::size_t benign, std::size_t attacks, std::uint64_t seed)
{
    const std::vector<Field> fields{{"bytes", Role::Number},
                                    {"packets", Role::Number},
                                    {"duration", Role::Number},
                                    {"protocol", Role::Category},
                                    {"source", Role::Identifier, Meaning::SourceAddress}};
    Table table = Table::withFields(fields);
    Random random(seed);
    const auto about = [&](double typical) {
        return QString::number(typical * std::lognormal_distribution(0.0, 0.2)(random));
    };
    for (std::size_t row = 0; row < benign + attacks; ++row) {
        const QString source = QStringLiteral("10.0.0.%1").arg(row % 20 + 1);
        if (row < benign && row % 2 == 0)
            addRow(table, {about(5000), about(20), about(300), "tcp", source});
        else if (row < benign)
            addRow(table, {about(100), about(2), about(10), "udp", source});
        else if (row % 2 == 0)
            addRow(table, {about(5e9), about(4e6), about(0.1), "gre", source}, Label::Attack, "Flood");
        else
            addRow(table, {about(0.5), about(9e4), about(9e6), "icmp", source}, Label::Attack, "Scan");
    }
    return table;
}

Table withoutLabels(Table table)
{
    std::ranges::fill(table.labels, Label::Unknown);
    table.classes = {};
    while (table.classes.size() < table.rowCount())
        table.classes.push("");
    return table;
}

} // namespace flowsieve::test
