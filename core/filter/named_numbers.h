// Words that stand for numbers: protocols, applications, TCP flags, labels, yes and no.
#pragma once

#include "core/filter/cell_set.h"

namespace flowsieve::filtering {

struct NamedNumber
{
    std::string name; ///< In lower case.
    int number;
};

/// Those that each stand for one number. A number may have several names; the usual one comes first.
std::vector<NamedNumber> namedNumbersOf(const FilterField& field);

/// Whether it is a column of applications or of TCP flags.
bool holdsCodes(const FilterField& field);

/// The cells of such a column that have this name, such as "TLS" or "SYN ACK". None
/// for any other name or column.
std::vector<Interval<double>> codesNamed(const QString& name, const FilterField& field);

/// The same for those that have these flags among others, or this text in an application's name.
std::vector<Interval<double>> codesContaining(const QString& part, const FilterField& field);

/// The names to offer for a field's numbers.
QStringList namesOfNumbers(const FilterField& field);

/// What a value of such a field may be, as in "a number, or a protocol such as tcp".
QString numberOrNameText(const FilterField& field);

} // namespace flowsieve::filtering
