// Scores a row by the fields in which it differs from the training rows that are otherwise like it. There is
// one tree for each field at each grain, so that no one edge between bins decides.
#pragma once

#include "core/detect/habit_tree.h"
#include "core/detect/scorer.h"

namespace flowsieve {

class HabitForest : public Scorer
{
public:
    /// Compares a row with small groups of `rows`, and so sees the least thing.
    static HabitForest ofHabits(const FeatureRows& rows, Random& random, Task task);

    /// The same without the strangest fiftieth of `rows`, so that a few attacks among them make no habit. The
    /// `confirmed` rows, ascending, are learnt in any case.
    static HabitForest ofNorms(const FeatureRows& rows, std::span<const std::uint32_t> confirmed,
                               Random& random, Task task);

    /// Orders rows by how ill they fit any large group, which a few cannot sway by being like each other.
    static std::vector<std::uint32_t> strangestFirst(const FeatureRows& rows, Random& random, Task task);

    void score(const Inputs& tile, std::span<float> scores) const override;
    std::vector<float> scoresOf(const FeatureRows& rows, Task task) const;

    QCborMap save() const override;
    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape);

private:
    HabitForest() = default;
    HabitForest(const FeatureRows& rows, std::size_t fewestLeafRows, Random& random, Task task);

    std::size_t m_fields = 0;
    std::vector<HabitTree> m_trees;
};

} // namespace flowsieve
