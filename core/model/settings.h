// Everything that decides the result of a run. The window and the command line fill in the same struct.
#pragma once

#include "core/features/encoding.h"
#include "core/model/detector.h"

namespace flowsieve {

/// How rows are divided between training and testing, unless there is a second file to test on.
enum class Split { Folds, Duplicates, Ratio, Time, Attacks };

namespace parameter {

inline constexpr std::array splitChoices{"folds", "duplicates", "ratio", "time", "attacks"};
inline constexpr std::array splitTitles{TR_NOOP("Shuffled folds"), TR_NOOP("Duplicates together"),
                                        TR_NOOP("One split by ratio"), TR_NOOP("One split by time"),
                                        TR_NOOP("Leave one attack out")};

inline constexpr Parameter falseAlarms{
    "false-alarms",
    TR_NOOP("False-alarm budget"),
    TR_NOOP("The share of normal rows that may be flagged: 0.01, or 1%, is one in a hundred."),
    Parameter::Positive,
    0.01,
    0,
    0.5};

inline constexpr std::array scalingChoices{"spread", "range"};
inline constexpr std::array scalingTitles{TR_NOOP("By spread"), TR_NOOP("By range")};
inline constexpr Parameter scaling{.key = "scaling",
                                   .title = TR_NOOP("Scaling"),
                                   .help = TR_NOOP("How auto puts the columns' numbers on one scale."),
                                   .kind = Parameter::Choice,
                                   .initial = 0,
                                   .choices = scalingChoices,
                                   .choiceTitles = scalingTitles};

inline constexpr std::array contextChoices{"used", "ignored"};
inline constexpr std::array contextTitles{TR_NOOP("Used"), TR_NOOP("Ignored")};
inline constexpr Parameter context{
    .key = "context",
    .title = TR_NOOP("Context"),
    .help = TR_NOOP("Each source's recent rate, fan-out, regularity and failures, where rows have times."),
    .kind = Parameter::Choice,
    .initial = 0,
    .choices = contextChoices,
    .choiceTitles = contextTitles};

inline constexpr std::array burstChoices{"set-aside", "learnt"};
inline constexpr std::array burstTitles{TR_NOOP("Set aside"), TR_NOOP("Learnt")};
inline constexpr Parameter bursts{
    .key = "bursts",
    .title = TR_NOOP("Bursts"),
    .help = TR_NOOP("Training rows that one host sent at one time, unlike any others."),
    .kind = Parameter::Choice,
    .initial = 0,
    .choices = burstChoices,
    .choiceTitles = burstTitles};

inline constexpr Parameter trim{
    "trim",
    TR_NOOP("Trim"),
    TR_NOOP("The strangest share of training rows is not learnt. Try 0.02 if attacks may hide among them."),
    Parameter::Real,
    0,
    0,
    0.25};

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
Parameters tuningParameters(); ///< Those that only a self-tuning detector has.
Parameters splitParameters();
Parameters allParameters();

/// Those for which being unset has a meaning: a self-tuning detector then chooses the value, or it follows
/// from another.
Parameters optionalParameters();
bool isOptional(const Parameter& parameter);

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

    /// A filter for rows that are never trained on, but tested as usual; empty for none.
    QString excludeIf;

    /// The default preset: the detector auto, with a false-alarm budget and nothing else set.
    static Settings automatic();

    /// Exactly those of Wang et al. (2023).
    static Settings paper();

    /// Like values.set(), but the budget and the percentile say the same thing, so each replaces the other.
    void set(const Parameter& parameter, double value);

    /// With neither set, the budget's default counts if a detector is self-tuning, and else the percentile's.
    double percentile() const;
    double falseAlarms() const;

    /// The value that counts, as the window shows it: "auto" if it is left open.
    QString shownText(const Parameter& parameter) const;

    EncodingOptions tunedEncoding() const;
    bool setsBurstsAside() const { return values.whole(parameter::bursts) == 0; }

    /// Whether this is left to a self-tuning detector.
    bool leavesOpen(const Parameter& parameter) const;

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
