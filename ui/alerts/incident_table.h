// The list of incidents. Its width goes to the titles first, and what they leave to the notes.
#pragma once

#include "ui/alerts/incident_model.h"
#include "ui/widgets/table_view.h"

namespace flowsieve {

class IncidentTable : public TableView
{
    Q_OBJECT

public:
    explicit IncidentTable(IncidentModel* incidents, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitFigures();
    void shareWidth();

    IncidentModel* m_incidents;
};

} // namespace flowsieve
