// Divides a table's rows between training and testing. No row is tested twice.
#pragma once

#include "core/model/training.h"

namespace flowsieve {

/// Both in ascending order.
struct Fold
{
    Rows training;
    Rows test;
};

/// The folds to run. Throws if the table is too small for them, or lacks what the split goes by.
std::vector<Fold> makeFolds(const HashedTable& data, const ParameterValues& values);

/// The split in a few words, such as "5-fold cross-validation".
QString describeSplit(const ParameterValues& values);

} // namespace flowsieve
