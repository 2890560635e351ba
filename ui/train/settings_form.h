// The fields for a run's settings, made from the parameters. Only those that would have an effect are shown.
#pragma once

#include "core/model/settings.h"

#include <QObject>

class QLineEdit;

namespace flowsieve {

class BudgetCard;
class DetectorPicker;
class ParameterEditor;
class SweepEditor;

/// The name, the field and a line of help.
QWidget* formLine(const QString& name, QWidget* field, const QString& help);

/// Its sections are widgets that the page places, and then owns.
class SettingsForm : public QObject
{
    Q_OBJECT

public:
    explicit SettingsForm(QObject* parent = nullptr);

    BudgetCard* budgetSection() const { return m_budget; }
    QWidget* detectorSection() const;
    QWidget* sweepSection() const;
    QWidget* networkSection() const { return m_networkSection; }
    QWidget* scorerSection() const { return m_scorerSection; }
    QWidget* splitSection() const { return m_splitSection; }
    QWidget* makeRowSection() const;

    /// Throws for a field that is shown and not in range.
    Settings settings() const;
    void setSettings(const Settings& settings);

    void setDataIsLabelled(bool labelled);
    void suggestLayers(const LayerWidths& layers);
    void setTestsOnSecondSet(bool second);

signals:
    void optimisticChanged(bool optimistic);

private:
    struct Line
    {
        ParameterEditor* editor;
        QWidget* widget;
    };

    QWidget* makeSection(const Parameters& parameters, QWidget* first = nullptr);
    BudgetCard* makeBudgetSection();
    ParameterEditor* editorOf(const Parameter& parameter) const;
    void showWhatIsUsed();

    DetectorPicker* m_detectors;
    SweepEditor* m_sweep;
    QLineEdit* m_layers;
    QLineEdit* m_trainIf;
    QLineEdit* m_testIf;
    QLineEdit* m_excludeIf;
    std::vector<Line> m_lines;
    BudgetCard* m_budget;
    QWidget* m_networkSection;
    QWidget* m_scorerSection;
    QWidget* m_splitSection;
    LayerWidths m_suggestedLayers;
    bool m_testsOnSecondSet = false;
    bool m_optimistic = false;
};

} // namespace flowsieve
