#include "ui/train/settings_form.h"

#include "core/base/error.h"
#include "ui/theme/labels.h"
#include "ui/theme/shapes.h"
#include "ui/train/budget_card.h"
#include "ui/train/detector_picker.h"
#include "ui/train/sweep_editor.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/parameter_editor.h"

#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>
#include <limits>

namespace flowsieve {

namespace {

Parameters joined(Parameters parameters, const Parameters& more)
{
    parameters.insert(parameters.end(), more.begin(), more.end());
    return parameters;
}

} // namespace

QWidget* formLine(const QString& name, QWidget* field, const QString& help)
{
    QLabel* title = plainLabel(name);
    title->setBuddy(field);
    QLabel* helpLine = mutedLabel(help);
    helpLine->setFont(scaledFont(helpLine->font(), 0.9));
    QBoxLayout* line = rowOf({{columnOf({{title}, {helpLine}, spareRoom}, 1), 1}, {field}});
    line->setAlignment(field, Qt::AlignTop);
    return widgetWith(line);
}

SettingsForm::SettingsForm(QObject* parent)
    : QObject(parent)
    , m_detectors(new DetectorPicker)
    , m_sweep(new SweepEditor)
    , m_layers(new QLineEdit)
    , m_trainIf(new QLineEdit)
    , m_testIf(new QLineEdit)
    , m_excludeIf(new QLineEdit)
    , m_budget(makeBudgetSection())
    , m_networkSection(makeSection(
          networkParameters(),
          formLine(tr("Layers"), m_layers,
                   tr("From the inputs to the latent vector. Leave it empty to have it chosen."))))
    , m_scorerSection(
          makeSection(joined(joined(scorerParameters(), {&parameter::percentile}), tuningParameters())))
    , m_splitSection(makeSection(joined(splitParameters(), {&parameter::seed})))
{
    m_layers->setObjectName("layers");
    m_layers->setAlignment(Qt::AlignRight);
    m_layers->setFixedWidth(m_layers->fontMetrics().horizontalAdvance(u'0') * 11 + 20);
    connect(m_detectors, &DetectorPicker::edited, this, &SettingsForm::showWhatIsUsed);

    // The two say the same thing, so the one that was typed last counts.
    ParameterEditor* budget = editorOf(parameter::falseAlarms);
    ParameterEditor* percentile = editorOf(parameter::percentile);
    for (const auto& [typed, other] : {std::pair(budget, percentile), std::pair(percentile, budget)}) {
        connect(typed, &ParameterEditor::edited, other, &ParameterEditor::clear);
        connect(typed, &ParameterEditor::edited, this, &SettingsForm::showWhatIsUsed);
    }
}

BudgetCard* SettingsForm::makeBudgetSection()
{
    auto* editor = new ParameterEditor(parameter::falseAlarms);
    auto* card = new BudgetCard(editor);
    m_lines.push_back({editor, card});
    return card;
}

ParameterEditor* SettingsForm::editorOf(const Parameter& parameter) const
{
    return std::ranges::find(m_lines, &parameter, [](const Line& line) { return &line.editor->parameter(); })
        ->editor;
}

QWidget* SettingsForm::detectorSection() const
{
    return m_detectors;
}

QWidget* SettingsForm::sweepSection() const
{
    return m_sweep;
}

QWidget* SettingsForm::makeRowSection() const
{
    m_trainIf->setObjectName("train-if");
    m_trainIf->setPlaceholderText(tr("such as time < 2026-03-02"));
    m_testIf->setObjectName("test-if");
    m_testIf->setPlaceholderText(tr("such as protocol == tcp"));
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("Train on"), m_trainIf);
    form->addRow(tr("Test"), m_testIf);
    m_excludeIf->setObjectName("exclude-if");
    m_excludeIf->setPlaceholderText(tr("such as src == 10.0.0.66"));
    m_excludeIf->setToolTip(
        tr("These rows are never trained on, nor are those that you have marked as attacks."));
    for (QLineEdit* filter : {m_trainIf, m_testIf, m_excludeIf})
        filter->setMaxLength(std::numeric_limits<int>::max()); // it may list thousands of lines
    form->addRow(tr("Exclude"), m_excludeIf);
    return widgetWith(form);
}

void SettingsForm::setDataIsLabelled(bool labelled)
{
    m_detectors->allowSupervised(labelled);
    showWhatIsUsed();
}

QWidget* SettingsForm::makeSection(const Parameters& parameters, QWidget* first)
{
    QBoxLayout* column = columnOf({}, 8);
    if (first)
        column->addWidget(first);
    for (const Parameter* parameter : parameters) {
        auto* editor = new ParameterEditor(*parameter);
        m_lines.push_back(
            {editor, formLine(parameter->translatedTitle(), editor, parameter->translatedHelp())});
        column->addWidget(m_lines.back().widget);
        if (parameter == &parameter::split)
            connect(editor, &ParameterEditor::edited, this, &SettingsForm::showWhatIsUsed);
    }
    return widgetWith(column);
}

void SettingsForm::showWhatIsUsed()
{
    Settings chosen{m_detectors->detectors()};
    editorOf(parameter::split)->applyTo(chosen);
    try {
        editorOf(parameter::falseAlarms)->applyTo(chosen);
        editorOf(parameter::percentile)->applyTo(chosen);
        m_budget->setBudget(chosen.falseAlarms());
    } catch (const Error&) {
        m_budget->setBudget(std::nullopt); // half typed
    }
    m_layers->setPlaceholderText(chosen.leavesOpen(parameter::epochs) ? tr("auto")
                                                                      : m_suggestedLayers.text());
    m_networkSection->setEnabled(chosen.usesLayers());
    for (const Line& line : m_lines) {
        const Parameter* parameter = &line.editor->parameter();
        line.editor->showHintFor(chosen);
        const bool isMoot = m_testsOnSecondSet && std::ranges::count(splitParameters(), parameter) > 0;
        line.widget->setHidden((isMoot || !chosen.uses(*parameter))
                               && !m_networkSection->isAncestorOf(line.widget));
    }
}

Settings SettingsForm::settings() const
{
    Settings chosen{m_detectors->detectors(),
                    LayerWidths::parse(m_layers->text()),
                    {},
                    m_sweep->axes(),
                    m_optimistic,
                    m_trainIf->text().trimmed(),
                    m_testIf->text().trimmed(),
                    m_excludeIf->text().trimmed()};
    for (const Line& line : m_lines) {
        try {
            line.editor->applyTo(chosen);
        } catch (const Error&) {
            if (line.widget->isHidden() || !line.widget->isEnabled())
                continue;
            line.editor->setFocus();
            throw;
        }
    }
    return chosen;
}

void SettingsForm::setSettings(const Settings& settings)
{
    m_detectors->setDetectors(settings.detectors);
    m_layers->setText(settings.layers.areSuggested ? QString() : settings.layers.text());
    m_trainIf->setText(settings.trainIf);
    m_testIf->setText(settings.testIf);
    m_excludeIf->setText(settings.excludeIf);
    m_sweep->setAxes(settings.sweep);
    for (const Line& line : m_lines)
        line.editor->showValueIn(settings);
    m_optimistic = settings.optimistic;
    showWhatIsUsed();
    emit optimisticChanged(m_optimistic);
}

void SettingsForm::suggestLayers(const LayerWidths& layers)
{
    m_suggestedLayers = layers;
    showWhatIsUsed();
}

void SettingsForm::setTestsOnSecondSet(bool second)
{
    m_testsOnSecondSet = second;
    showWhatIsUsed();
}

} // namespace flowsieve
