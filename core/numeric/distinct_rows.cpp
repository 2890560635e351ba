#include "core/numeric/distinct_rows.h"

#include <string_view>
#include <unordered_map>

namespace flowsieve {

DistinctRows distinctRows(const Matrix& rows)
{
    DistinctRows distinct;
    std::vector<std::uint32_t> firsts;
    std::unordered_map<std::string_view, std::uint32_t> seen(rows.rows());
    for (std::uint32_t index = 0; index < rows.rows(); ++index) {
        const std::span row = rows.row(index);
        const std::string_view bytes(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        const auto [entry, isNew] = seen.try_emplace(bytes, firsts.size());
        if (isNew) {
            firsts.push_back(index);
            distinct.counts.push_back(0);
        }
        ++distinct.counts[entry->second];
        distinct.pointOf.push_back(entry->second);
    }
    distinct.points = rows.select(firsts);
    return distinct;
}

} // namespace flowsieve
