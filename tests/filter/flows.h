// Five flows whose cells are of every kind that a filter knows.
#pragma once

#include "core/table/table.h"

#include <cmath>

namespace flowsieve::test {

inline Table fiveFlows()
{
    const auto text = [](std::initializer_list<const char*> cells) {
        TextCells column;
        for (const char* cell : cells)
            column.push(cell);
        return column;
    };
    constexpr double noon = 1'743'422'400; // 2025-03-31T12:00:00Z
    const double none = qQNaN();
    return {
        {{{"IPV4_SRC_ADDR", Role::Identifier, Meaning::SourceAddress},
          {},
          text({"10.0.0.1", "10.0.1.255", "192.168.1.9", "2001:db8::1", ""})},
         {{"IPV4_DST_ADDR", Role::Identifier, Meaning::TargetAddress},
          {},
          text({"8.8.8.8", "10.0.0.1", "11.0.0.0", "2001:db9::1", "Broadcast"})},
         {{"L4_SRC_PORT", Role::Identifier, Meaning::SourcePort}, {50000, 53, 1024, 0, none}},
         {{"L4_DST_PORT", Role::Identifier, Meaning::TargetPort}, {53, 1023, 65535, 0, none}},
         {{"PROTOCOL", Role::Category, Meaning::Protocol}, {}, text({"17", "UDP", "6", "58", "arp"})},
         {{"Flow Bytes/s", Role::Number}, {0.5, 100, HUGE_VAL, -3, none}},
         {{"first_seen", Role::Time, Meaning::Start}, {noon, noon + 0.123456, noon + 60, noon + 43200, none}},
         {{"vlan", Role::Category}, {}, text({"255", "10", "", "007", "7"})},
         {{"src_mac", Role::Category},
          {},
          text({"ab:cd:ef:12:34:56", "AB-CD-EF-12-34-56", "00:00:5e:00:53:01", "", ""})},
         {{"host", Role::Identifier}, {}, text({"Büro \"1\"", "BÜRO", "10.0.0.7", "10.0.0.0/8", "or"})},
         {{"Label", Role::Label}, {}, text({"BENIGN", "BENIGN", "DoS", "Scan", ""})}},
        {Label::Benign, Label::Benign, Label::Attack, Label::Attack, Label::Unknown},
        text({"Benign", "Benign", "DoS", "Scan", ""}),
        text({"a/monday.csv", "a/monday.csv", "a/friday.csv", "a/friday.csv", "a/friday.csv"}),
        {2, 3, 2, 3, 4}};
}

} // namespace flowsieve::test
