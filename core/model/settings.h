// Everything that decides the result of a run. The window and the command line fill in the same struct.
#pragma once

#include "core/model/detector.h"

namespace flowsieve {

/// How rows are divided between training and testing, unless there is a second file to test on.
enum class Split { Folds, Duplicates, Ratio, Time, Attacks };

namespace parameter {

inline constexpr std::array splitChoices{"folds", "duplicates", "ratio", "time", "attacks"};
inline constexpr std::array splitTitles{TR_NOOP("Shuffled folds"), TR_NOOP("Duplicates together"),
                                        TR_NOOP("One split by ratio"), TR_NOOP("One split by time"),
                                        TR_NOOP("Leave one attack out")};

inline constexpr Parameter percentile{
    "percentile",
    TR_NOOP("Percentile"),
    TR_NOOP("The share of training rows, in %, that stays under the threshold. Higher flags less."),
    Parameter::Positive,
    90,
    0,
    100};
inline constexpr Parameter split{.key = "split",
                                 .title = TR_NOOP("Split"),
                                 .help = TR_NOOP("How rows are divided between training and testing."),
                                 .kind = Parameter::Choice,
                                 .initial = 0,
                                 .choices = splitChoices,
                                 .choiceTitles = splitTitles};
inline constexpr Parameter folds{"folds",
                                 TR_NOOP("Folds"),
                                 TR_NOOP("Each part of the data is tested by a model trained on the others."),
                                 Parameter::Whole,
                                 5,
                                 2,
                                 100};
inline constexpr Parameter runFolds{"run-folds",
                                    TR_NOOP("Folds to run"),
                                    TR_NOOP("Run only the first few folds, for a quick look. 0 runs all."),
                                    Parameter::Whole,
                                    0,
                                    0,
                                    100};
inline constexpr Parameter ratio{"ratio",
                                 TR_NOOP("Ratio"),
                                 TR_NOOP("Training rows for each tested row: 5 means 5:1."),
                                 Parameter::Positive,
                                 5,
                                 0,
                                 100};
inline constexpr Parameter seed{"seed",
                                TR_NOOP("Seed"),
                                TR_NOOP("The same data, settings and seed give the same result."),
                                Parameter::Whole,
                                0,
                                0,
                                2'147'483'647};

} // namespace parameter

Parameters networkParameters();
Parameters scorerParameters(); ///< Of every scorer in the registry, each once.
Parameters splitParameters();
Parameters allParameters();

/// Throws an Error that lists the keys there are.
const Parameter& parameterNamed(QStringView key);

/// A parameter, and the values at which a sweep tries it.
struct SweepAxis
{
    const Parameter* parameter = nullptr;
    std::vector<double> values;

    /// From and to text such as "nu=0.01,0.05,0.1".
    static SweepAxis parse(const QString& text);
    QString text() const;
};

struct Settings
{
    std::vector<Detector> detectors = parseDetectors({"ocsvm-gmm", "ocsvm", "gmm", "ae"});
    LayerWidths layers; ///< If empty, they are suggested from the number of inputs.
    ParameterValues values;
    std::vector<SweepAxis> sweep; ///< None, one or two.

    /// Set when a value was picked by looking at results on test rows, which flatters those results.
    bool optimistic = false;

    /// Filters for the rows that may be trained on, and for those that are tested; empty for none. With the
    /// first alone, all other rows are tested.
    QString trainIf;
    QString testIf;

    /// Exactly those of Wang et al. (2023). The defaults differ in what they make of the SVM's boundary rows.
    static Settings paper();

    /// Without repeats.
    static std::vector<Detector> parseDetectors(const QStringList& names);
    QStringList detectorNames() const;

    /// Whether changing the parameter can change the result, with these detectors and this split.
    bool uses(const Parameter& parameter) const;
    bool usesLayers() const;

    /// Throws unless there is a detector, the filters can be parsed, and the sweep is one that can be run.
    void check() const;

    QJsonObject toJson() const;
    static Settings fromJson(const QJsonObject& json);
};

} // namespace flowsieve
