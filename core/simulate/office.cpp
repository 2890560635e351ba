#include "core/simulate/office.h"

#include "core/simulate/netflow_row.h"
#include "core/simulate/office_network.h"

namespace flowsieve {

void simulateOffice(const OfficeOptions& options, OutputFile& output, Task& task)
{
    simulate::Scenario scenario(options.seed);
    scenario.add(simulate::office::work());
    if (options.attacks)
        scenario.add(simulate::office::attacks());

    constexpr std::size_t flowsPerWrite = 4096;
    std::string csv(simulate::netFlowHeader());
    for (std::size_t flow = 0; flow < options.flows; ++flow) {
        if (flow % flowsPerWrite == 0) {
            task.report(double(flow) / double(options.flows));
            output.write(csv);
            csv.clear();
        }
        simulate::appendNetFlowRow(csv, scenario.next());
    }
    output.write(csv);
    task.report(1);
}

} // namespace flowsieve
