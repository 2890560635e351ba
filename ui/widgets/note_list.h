// Notes about data or a run. The first is shown; the others are a click away, so they never crowd the page.
#pragma once

#include <QWidget>

class QPushButton;

namespace flowsieve {

class Notice;

class NoteList : public QWidget
{
    Q_OBJECT

public:
    explicit NoteList(QWidget* parent = nullptr);

    /// Without notes it takes no room. Facts come last, and by themselves look like no warning.
    void setNotes(const QStringList& warnings, const QStringList& facts = {});

private:
    void showAll();

    Notice* m_first;
    QPushButton* m_more;
    QStringList m_notes;
};

} // namespace flowsieve
