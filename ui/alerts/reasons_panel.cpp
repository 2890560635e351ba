#include "ui/alerts/reasons_panel.h"

#include "core/base/visible_text.h"

namespace flowsieve {

ReasonsPanel::ReasonsPanel(QWidget* parent)
    : QLabel(parent)
{
    setObjectName("reasons");
    setAccessibleName(tr("Why it was flagged"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setAlignment(Qt::AlignTop);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum); // a long word must not widen the page
    connect(&m_runner, &JobRunner::failed, this,
            [this](const QString& message) { setText(message.toHtmlEscaped()); });
    hide();
}

void ReasonsPanel::explain(const Context& context, const Flagging& flagging, const Table& flow, Row row)
{
    if (std::exchange(m_workspace, context.workspace) != context.workspace || m_flagging != flagging)
        m_explainer.reset();
    m_flagging = flagging;
    setMinimumHeight(isVisible() ? height() : 0); // so that what is below does not jump
    setText(tr("Finding the reasons…"));
    show();
    m_runner.start(
        [context, flagging, flow, row, explainer = m_explainer](Task& task) mutable {
            Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
            if (!explainer)
                explainer = std::make_shared<RunExplainer>(workspace, flagging);
            return std::pair(explainer, explainer->explain(workspace, flow, Rows{row}, 1, task).front());
        },
        [this, flow](const std::pair<Loaded, Explanations::value_type>& found) {
            m_explainer = found.first;
            showExplanation(found.second.get());
            findSimilarFlows(flow);
        });
}

void ReasonsPanel::dismiss()
{
    m_runner.cancel();
    hide();
}

void ReasonsPanel::showExplanation(const Explanation* explanation)
{
    setMinimumHeight(0);
    if (!explanation) {
        setText(tr("This run's model does not know what is usual. Train it again to get reasons."));
        return;
    }
    QStringList lines;
    for (const Reason& reason : explanation->reasons) {
        lines << tr("%1 <b>%2</b>; %3")
                     .arg(reason.nameText(locale()).toHtmlEscaped(),
                          reason.valueText(locale()).toHtmlEscaped(),
                          reason.usualText(locale()).toHtmlEscaped());
    }
    if (lines.isEmpty())
        lines = explanation->sentences(locale());
    if (const QStringList fired = explanation->firedStages();
        explanation->stages.size() > 1 && !fired.isEmpty())
        lines << "<small>" + tr("Stages that fired: %1").arg(fired.join(u", ")).toHtmlEscaped() + "</small>";
    QString text;
    for (const QString& line : std::as_const(lines))
        text += "<p style='margin:0 0 4px 0'>" + line + "</p>";
    setText(withoutControls(text));
}

void ReasonsPanel::findSimilarFlows(const Table& flow)
{
    m_runner.start(
        [path = m_workspace, explainer = m_explainer, flow](Task& task) {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            return explainer->similarFlows(workspace, flow, task);
        },
        [this](const Table& similar) { emit similarFlowsFound(similar); });
}

} // namespace flowsieve
