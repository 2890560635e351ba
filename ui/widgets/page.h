// What all pages share: a heading with controls, an empty state, and the ways to lead somewhere else.
#pragma once

#include "ui/theme/empty_state.h"
#include "ui/workbench/commands.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace flowsieve {

/// All that a page may use.
struct Desk
{
    Workbench& workbench;
    Jobs& jobs;
    Commands& commands;
};

class Page : public QWidget
{
    Q_OBJECT

public:
    const QString& title() const { return m_title; }
    Icon icon() const { return m_icon; }

    /// What the workspace keeps, so that the page is found as it was left.
    virtual QJsonObject state() const { return {}; }
    virtual void restore(const QJsonObject& /*state*/) {}

signals:
    void pageRequested(flowsieve::PageId page);
    void flowsRequested(const flowsieve::FlowView& view);

    /// For the Train page, as the start of a new run.
    void settingsRequested(const flowsieve::Settings& settings, std::optional<flowsieve::DatasetId> testOn);

    void failed(const QString& message);

protected:
    Page(const Desk& desk, QString title, Icon icon);

    /// `controls` go beside the heading.
    void setContent(QLayout* controls, QLayout* content);
    void setSubtitle(const QString& subtitle);

    enum class Needs { Data, Run };

    /// Shows the content if the workbench has what it needs, and otherwise what to do next. Returns which.
    bool showContentIf(Needs needs);

    Workbench& workbench() const { return m_desk.workbench; }
    Jobs& jobs() const { return m_desk.jobs; }
    Commands& commands() const { return m_desk.commands; }

private:
    Desk m_desk;
    QString m_title;
    Icon m_icon;
    QLabel* m_subtitle;
    QStackedLayout* m_stack;
};

} // namespace flowsieve
