#include "ui/train/settings_form.h"

#include "core/base/error.h"
#include "ui/theme/labels.h"
#include "ui/theme/shapes.h"
#include "ui/train/detector_picker.h"
#include "ui/train/sweep_editor.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/parameter_editor.h"

#include <QFormLayout>
#include <QLineEdit>

namespace flowsieve {

namespace {

Parameters joined(Parameters parameters, const Parameter& last)
{
    parameters.push_back(&last);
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
    , m_networkSection(makeSection(
          networkParameters(),
          formLine(tr("Layers"), m_layers,
                   tr("From the inputs to the latent vector. Leave it empty for the suggestion."))))
    , m_scorerSection(makeSection(joined(scorerParameters(), parameter::percentile)))
    , m_splitSection(makeSection(joined(splitParameters(), parameter::seed)))
{
    m_layers->setObjectName("layers");
    m_layers->setAlignment(Qt::AlignRight);
    m_layers->setFixedWidth(m_layers->fontMetrics().horizontalAdvance(u'0') * 11 + 20);
    connect(m_detectors, &DetectorPicker::edited, this, &SettingsForm::showWhatIsUsed);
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
    m_trainIf->setPlaceholderText(tr("time < 2026-03-02"));
    m_testIf->setObjectName("test-if");
    m_testIf->setPlaceholderText(tr("protocol == tcp"));
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("Train on"), m_trainIf);
    form->addRow(tr("Test"), m_testIf);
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
    for (const Line& line : m_lines) {
        if (&line.editor->parameter() == &parameter::split)
            chosen.values.set(parameter::split, line.editor->value());
    }
    m_networkSection->setEnabled(chosen.usesLayers());
    for (const Line& line : m_lines) {
        const Parameter* parameter = &line.editor->parameter();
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
                    m_testIf->text().trimmed()};
    for (const Line& line : m_lines) {
        try {
            chosen.values.set(line.editor->parameter(), line.editor->value());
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
    m_sweep->setAxes(settings.sweep);
    for (const Line& line : m_lines)
        line.editor->setValue(settings.values[line.editor->parameter()]);
    m_optimistic = settings.optimistic;
    showWhatIsUsed();
    emit optimisticChanged(m_optimistic);
}

void SettingsForm::suggestLayers(const LayerWidths& layers)
{
    m_layers->setPlaceholderText(layers.text());
}

void SettingsForm::setTestsOnSecondSet(bool second)
{
    m_testsOnSecondSet = second;
    showWhatIsUsed();
}

} // namespace flowsieve
