// Labelled rows for the supervised scorers, and the ways of giving both labels the same say in a fit.
#pragma once

#include "core/detect/scorer.h"

namespace flowsieve {

enum class Imbalance {
    Weights, ///< Each row weighs the inverse of its label's share.
    Under,   ///< A sample of the commoner label.
    Over,    ///< The rarer label's rows, and more drawn from them with replacement.
    Smote,   ///< The rarer label's rows, and new ones between neighbours among them (Chawla et al. 2002).
};

namespace parameter {

inline constexpr std::array imbalanceChoices{"weights", "under", "over", "smote"};
inline constexpr std::array imbalanceTitles{TR_NOOP("Class weights"), TR_NOOP("Under-sampling"),
                                            TR_NOOP("Over-sampling"), TR_NOOP("SMOTE")};

inline constexpr Parameter imbalance{
    .key = "imbalance",
    .title = TR_NOOP("Imbalance"),
    .help = TR_NOOP("How benign rows and attacks get the same say in training: by class weights, by "
                    "under-sampling the commoner, by over-sampling the rarer, or by SMOTE."),
    .kind = Parameter::Choice,
    .initial = 0,
    .choices = imbalanceChoices,
    .choiceTitles = imbalanceTitles};

} // namespace parameter

struct Examples
{
    FeatureRows features;
    std::vector<Label> labels; ///< Benign or Attack.
    std::vector<double> weights;

    /// Each with a weight of 1.
    static Examples from(const TrainingSet& training);

    Examples select(std::span<const std::uint32_t> rows) const;
    std::vector<std::uint32_t> rowsWith(Label label) const;
};

/// `examples` has rows of both labels, each of weight 1. In the result, either label's weights add up to ½.
Examples balanced(Examples examples, Imbalance method, Random& random, const Task& task);

/// Tells the user that rows were left out or added, if the method does that.
QStringList notesOn(Imbalance method);

} // namespace flowsieve
