// A rounded panel that holds one subject of a page.
#pragma once

#include <QBoxLayout>
#include <QLabel>

namespace flowsieve {

class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, QWidget* parent = nullptr);

    /// An empty title or subtitle takes no room.
    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);

    /// Puts a control at the far end of the title's line.
    void addHeaderWidget(QWidget* widget);

    /// Where the content goes.
    QVBoxLayout* body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

} // namespace flowsieve
