#include "ui/results/refit_bar.h"

#include "core/base/error.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/parameter_editor.h"

#include <QPushButton>

namespace flowsieve {

RefitBar::RefitBar(QWidget* parent)
    : QWidget(parent)
{
    Parameters parameters = scorerParameters();
    parameters.insert(parameters.end(), {&parameter::percentile, &parameter::falseAlarms});
    QBoxLayout* row = rowOf({spareRoom});
    for (const Parameter* parameter : parameters) {
        if (parameter->kind == Parameter::Choice)
            continue;
        auto* editor = m_editors.emplace_back(new ParameterEditor(*parameter));
        row->addWidget(widgetWith(labelled(parameter->translatedTitle(), editor)));
        connect(editor, &ParameterEditor::returnPressed, this, &RefitBar::requestRefit);
    }
    auto* refit = new QPushButton(tr("Refit"));
    refit->setObjectName("refit");
    refit->setToolTip(tr("Makes a new run, in which only the changed stage is fitted again."));
    connect(refit, &QPushButton::clicked, this, &RefitBar::requestRefit);
    row->addWidget(refit);
    setLayout(row);
    hide();
}

void RefitBar::setSettings(const Settings& settings, const DetectorResult& shown)
{
    m_settings = settings;
    m_settings.sweep.clear();
    bool hasAny = false;
    for (ParameterEditor* editor : m_editors) {
        const Parameter& parameter = editor->parameter();
        const bool isRedundant =
            &parameter == (shown.promise ? &parameter::percentile : &parameter::falseAlarms);
        const bool isUsed = Settings{{shown.detector}}.uses(parameter) && !isRedundant;
        editor->showValueIn(settings, shown.chosen.textOf(parameter.key));
        editor->parentWidget()->setVisible(isUsed);
        hasAny |= isUsed;
    }
    setVisible(hasAny);
}

void RefitBar::requestRefit()
{
    try {
        Settings changed = m_settings;
        for (const ParameterEditor* editor : m_editors) {
            if (editor->isVisibleTo(this))
                editor->applyTo(changed);
        }
        if (changed.toJson() == m_settings.toJson())
            emit failed(tr("Change one of the values beside Refit first."));
        else
            emit refitRequested(changed);
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

} // namespace flowsieve
