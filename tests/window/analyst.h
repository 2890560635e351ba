// Uses the real window as a person would: by clicks, keys, drops and dialogs.
#pragma once

#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/window/main_window.h"

namespace flowsieve::test {

/// Writes simulated office traffic, and returns its path.
QString officeFile(const Scratch& scratch, const QString& name, std::size_t flows, std::uint64_t seed = 0);

/// Processes events until `condition` holds. False after a minute.
bool eventually(const std::function<bool()>& condition);

class Analyst
{
public:
    enum Start { Afresh, WhereLeftOff };
    explicit Analyst(Start start = Afresh);
    ~Analyst();

    MainWindow& window() { return m_window; }
    Workbench& workbench() const { return m_window.desk().workbench; }

    /// The first widget that is on screen, of this type and (if given) name. Waits for it.
    template <typename Widget = QWidget>
    Widget* see(const QString& name = {})
    {
        return static_cast<Widget*>(see(Widget::staticMetaObject, name));
    }

    void click(const QString& name);
    void type(const QString& name, const QString& text);
    void choose(QWidget* comboBox, const QString& entry);
    void trigger(const QString& action);
    void goTo(PageId page);
    void drop(const QString& path);

    /// Calls `answer` with the next dialog that blocks.
    void onNextDialog(std::function<void(QWidget*)> answer);
    void answerFileDialog(const QString& path);

    /// Waits until the jobs that the user asked for are over, and the data set is loaded.
    bool waitForJobs();

    /// Waits until the pages have loaded what they show.
    bool waitUntilIdle();

    /// Trains small and briefly, with whatever else the Train page says.
    bool trainQuickly();

    QString noticeText();

    /// What the labels, buttons, tabs and tables of each page say, with tooltips. Ends on the last page.
    QStringList textsOfAllPages();

private:
    QWidget* see(const QMetaObject& type, const QString& name);

    MainWindow m_window;
};

} // namespace flowsieve::test
