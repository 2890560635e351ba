// The Results page: how well one detector did, at a threshold that can be dragged.
#pragma once

#include "ui/widgets/page.h"

namespace flowsieve {

class BreakdownCard;
class Card;
class ConfusionMatrix;
class MetricTile;
class NoteList;
class RefitBar;
class ScoreHistogram;

class ResultsPage : public Page
{
    Q_OBJECT

public:
    explicit ResultsPage(const Desk& desk);

private:
    QLayout* makeControls();
    QLayout* makeTiles();
    QWidget* makeHistogramCard();
    void showRun();
    void binScoresLater();
    void showThreshold();
    void showTiles(const Measures& measures, const Confusion& counts);
    void showSuspects();
    void refit(Settings settings);
    void requestFlows(std::optional<bool> flagged, std::optional<Label> label,
                      std::optional<FlowGroup> group = {});

    std::map<Measure, MetricTile*> m_tiles;
    NoteList* m_notes;
    ScoreHistogram* m_histogram;
    QLabel* m_thresholdText;
    QPushButton* m_resetThreshold;
    QPushButton* m_saveModel;
    QPushButton* m_suspects;
    QLabel* m_chosen;
    RefitBar* m_refit;
    ConfusionMatrix* m_confusion;
    Card* m_confusionCard;
    BreakdownCard* m_breakdown;
    QWidget* m_figures = nullptr;
    JobRunner m_binner{this};
};

} // namespace flowsieve
