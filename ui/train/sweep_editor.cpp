#include "ui/train/sweep_editor.h"

#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QLineEdit>

#include <cmath>

namespace flowsieve {

namespace {

/// Something to start from: every choice, or a few values around the default.
SweepAxis suggestedAxis(const Parameter& parameter)
{
    SweepAxis axis{&parameter};
    for (std::size_t choice = 0; choice < parameter.choices.size(); ++choice)
        axis.values.push_back(static_cast<double>(choice));
    if (&parameter == &parameter::percentile)
        axis.values = {80, 90, 95, 99};
    else if (&parameter == &parameter::falseAlarms)
        axis.values = {0.001, 0.005, 0.01, 0.025, 0.05};
    else if (&parameter == &parameter::trim)
        axis.values = {0, 0.02, 0.05};
    if (!axis.values.empty())
        return axis;
    const double middle = parameter.initial > 0 ? parameter.initial : 4;
    const double step = parameter.kind == Parameter::Whole ? 2 : 10;
    for (const double value : {middle / step, middle, middle * step})
        axis.values.push_back(std::clamp(parameter.kind == Parameter::Whole ? std::ceil(value) : value,
                                         parameter.minimum, parameter.maximum));
    return axis;
}

} // namespace

SweepEditor::SweepEditor(QWidget* parent)
    : QWidget(parent)
{
    QBoxLayout* column = columnOf({}, 6);
    for (Line& line : m_lines) {
        line = {comboBox(tr("Setting to vary"), 8), new QLineEdit};
        line.parameter->addItem(tr("Nothing"));
        for (const Parameter* parameter : allParameters()) {
            if (std::ranges::count(splitParameters(), parameter) == 0)
                line.parameter->addItem(parameter->translatedTitle(), QLatin1String(parameter->key));
        }
        line.values->setAccessibleName(tr("Values to try"));
        line.show({});
        connect(line.parameter, &QComboBox::activated, this, [&line](int index) {
            line.show(index > 0 ? suggestedAxis(parameterNamed(line.parameter->currentData().toString()))
                                : SweepAxis());
        });
        column->addLayout(rowOf({{line.parameter, 1}, {line.values, 1}}, 6));
    }
    setLayout(column);
}

void SweepEditor::Line::show(const SweepAxis& axis) const
{
    QStringList texts;
    for (const double value : axis.values)
        texts.append(axis.parameter->kind == Parameter::Choice ? axis.parameter->text(value)
                                                               : axis.parameter->shownText(value));
    parameter->setCurrentIndex(
        axis.parameter ? std::max(parameter->findData(QLatin1String(axis.parameter->key)), 0) : 0);
    values->setText(texts.join(u' '));
    values->setCursorPosition(0);
    values->setEnabled(parameter->currentIndex() > 0);
}

std::vector<SweepAxis> SweepEditor::axes() const
{
    std::vector<SweepAxis> chosen;
    for (const Line& line : m_lines) {
        const QString values = line.values->text().replace(locale().decimalPoint(), QLatin1String("."));
        if (line.parameter->currentIndex() > 0)
            chosen.push_back(SweepAxis::parse(line.parameter->currentData().toString() + u'=' + values));
    }
    return chosen;
}

void SweepEditor::setAxes(std::span<const SweepAxis> axes)
{
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index].show(index < axes.size() ? axes[index] : SweepAxis());
}

} // namespace flowsieve
