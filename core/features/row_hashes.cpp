#include "core/features/row_hashes.h"

#include "core/base/random.h"

#include <bit>

namespace flowsieve {

std::vector<std::uint64_t> rowHashes(const Table& table, std::span<const Field> fields)
{
    std::uint64_t start = 0;
    for (const Field& field : fields)
        start = mix(mix(start, stableHash(field.name.toStdString())), static_cast<std::uint64_t>(field.role));

    std::vector<std::uint64_t> hashes(table.rowCount(), start);
    for (const Field& field : fields) {
        const Column* column = table.find(field.name);
        if (!column)
            continue;
        if (column->field.storage() == Storage::Numbers) {
            for (std::size_t row = 0; row < hashes.size(); ++row) {
                const double cell = column->numbers[row];
                hashes[row] = mix(hashes[row], qIsNaN(cell) ? 1 : std::bit_cast<std::uint64_t>(cell + 0.0));
            }
            continue;
        }
        std::vector<std::uint64_t> levelHashes;
        for (const std::string_view level : column->text.levels())
            levelHashes.push_back(stableHash(level));
        for (std::size_t row = 0; row < hashes.size(); ++row)
            hashes[row] = mix(hashes[row], levelHashes[column->text.codes()[row]]);
    }
    return hashes;
}

std::vector<Field> featureFields(const Table& table)
{
    std::vector<Field> fields = table.fields();
    std::erase_if(fields, [](const Field& field) { return !field.isFeature(); });
    return fields;
}

} // namespace flowsieve
