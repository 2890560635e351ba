// What the Compare page compares: each detector of the chosen runs, and the base of the tabs that show them.
#pragma once

#include "core/operations/evaluate.h"
#include "ui/theme/colors.h"

#include <QWidget>

namespace flowsieve {

/// One detector of one run.
struct Contender
{
    Run run;
    std::size_t detector = 0;
    QString name; ///< With that of its run, if there are several.
    Tone tone = Tone::Accent;

    const Evaluation& evaluation() const { return *run.evaluation; }
    const DetectorResult& result() const { return run.evaluation->detectors[detector]; }
    const Measures& measures() const { return run.info.results[detector].measures; }
    Flagging flagging() const { return run.info.flagging(detector); }
    Confusion confusion() const
    {
        return tally(evaluation().tested, result().scores, flagging().threshold).overall;
    }

    /// All of the flows that it has tested.
    FlowView flows() const { return {run.info.testedOn, flagging()}; }
};

struct Comparison
{
    std::vector<Run> runs; ///< The run that is chosen in the window comes first.
    std::vector<Contender> contenders;

    static Comparison of(std::vector<Run> runs);

    QStringList names() const;

    /// Those of `wanted` that some contender has.
    std::vector<Measure> available(const std::vector<Measure>& wanted) const;
};

class CompareTab : public QWidget
{
    Q_OBJECT

public:
    /// The work of showing it is put off until the tab is looked at.
    void setComparison(std::shared_ptr<const Comparison> comparison);

signals:
    void flowsRequested(const flowsieve::FlowView& view);
    void settingsRequested(const flowsieve::Settings& settings, std::optional<flowsieve::DatasetId> testOn);

protected:
    virtual void showComparison() = 0;
    const Comparison& comparison() const { return *m_comparison; }
    const std::shared_ptr<const Comparison>& sharedComparison() const { return m_comparison; }

    void setBody(QLayout* body);
    void showEvent(QShowEvent* event) override;

private:
    std::shared_ptr<const Comparison> m_comparison;
    bool m_isStale = false;
};

CompareTab* makeMeasuresTab();
CompareTab* makeCurvesTab();
CompareTab* makeClassesTab();
CompareTab* makeConfusionTab();
CompareTab* makeDisagreementTab();
CompareTab* makeSweepTab();
CompareTab* makeLatentTab();
CompareTab* makeSettingsTab();

} // namespace flowsieve
