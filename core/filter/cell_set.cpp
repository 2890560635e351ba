#include "core/filter/cell_set.h"

#include "core/base/number_text.h"
#include "core/filter/filter_sql.h"

#include <cmath>

namespace flowsieve::filtering {

bool CellSet::hasNumber(double cell) const
{
    return std::isnan(cell) ? missing : numbers.has(cell);
}

bool CellSet::hasText(std::string_view cell, const FilterField& field) const
{
    if (cell.empty())
        return missing;
    const bool isStoredAsAddress = field.holdsAddresses();
    const std::optional<Address> address =
        isStoredAsAddress || !addresses.all().empty() ? Address::parse(cell) : std::nullopt;
    if (address && addresses.has(*address))
        return true;

    const std::string folded = address && isStoredAsAddress ? address->text() : caseFolded(cell);
    if (part && folded.find(*part) != std::string::npos)
        return true;
    if (address && isStoredAsAddress)
        return false;
    const std::optional<double> number =
        field.kind == FilterField::Category ? parseExactNumber(cell) : std::nullopt;
    return number ? numbers.has(*number) : texts.contains(folded);
}

} // namespace flowsieve::filtering
