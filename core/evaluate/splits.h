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
/// If the settings' filters keep training and tested rows apart, there is one fold whatever the split.
std::vector<Fold> makeFolds(const HashedTable& data, const Settings& settings);

/// What the name of the split does not tell: that folds are blocks of time, or that some were not run.
QStringList notesOnFolds(const HashedTable& data, const Settings& settings, std::span<const Fold> folds);

/// The split in a few words, such as "cross-validation, 5 folds".
QString describeSplit(const Settings& settings);

} // namespace flowsieve
