// The Train page: the detectors and their settings, and the loss curves while they train.
#pragma once

#include "ui/widgets/page.h"

class QComboBox;

namespace flowsieve {

class LineChart;
class Notice;
class SettingsForm;
struct Study;

class TrainPage : public Page
{
    Q_OBJECT

public:
    explicit TrainPage(const Desk& desk);

    void setSettings(const Settings& settings, std::optional<DatasetId> testOn);

    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

private:
    QLayout* makeControls();
    QLayout* makeContent();
    void showDataset();
    void warnIfOptimistic();
    void showDetails();
    void listTestSets();
    void showLosses();
    void addLoss(DatasetId dataset, const LossPoint& point);
    std::optional<DatasetId> testSet() const;
    void train(const Study* study);

    SettingsForm* m_form;
    QComboBox* m_testSets;
    Notice* m_optimistic;
    LineChart* m_losses;
    QPushButton* m_studies = nullptr;
    bool m_isOptimistic = false;
    bool m_showsLiveLosses = false;
};

} // namespace flowsieve
