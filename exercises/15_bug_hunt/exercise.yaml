title: Finding bugs
file: bugs.cu
steps:
  - name: the mirror
    task: find and mend the bug in mirror.
    points: 1
    hints:
      - |
        The finding names a thread and an element. Work out x and y for that thread by hand.
      - |
        In a picture 4 wide, the columns are 0 to 3. Where should column 0 go, and where does the
        kernel send it?
      - |
        Column x goes to column width - 1 - x.
  - name: the column totals
    task: find and mend the bug in column_totals.
    points: 1
    hints:
      - |
        The finding names the line that reads the rubbish. The bug is on the line that should have
        replaced it.
      - |
        What share of the totals is right? Which number in this function is that many times too
        small?
      - |
        cudaMemset counts bytes, and an int has sizeof(int) of them.
  - name: the sorted groups
    task: find and mend the bug in sort_groups.
    points: 2
    hints:
      - |
        Run the demo with 32 elements and then with 34. What changes between the two?
      - |
        Which threads wrote the slots that one thread reads? Which of them has it waited for?
      - |
        __syncwarp waits for one warp. The whole block must meet, before any thread returns.
  - name: the negatives
    task: find and mend the bug in collect_negatives.
    points: 2
    hints:
      - |
        The count is right, yet numbers go missing. Write out what two threads do when they reach
        these lines together.
      - |
        Reading the count and adding to it are two steps, and another thread can come between them.
      - |
        atomicAdd returns the value from before the addition. Use that as the place.
  - name: the differences
    task: find and mend the bug in differences.
    points: 2
    hints:
      - |
        No tool complains, because no rule is broken. Look at which elements are wrong, and at
        what they hold.
      - |
        They are 32 apart. What does __shfl_up_sync give a lane that has no lane below it?
      - |
        Lane 0 of every warp must read in[i - 1] from memory, unless i is 0. It must still take
        part in the shuffle.
  - name: the fading totals
    task: find and mend the bug in fade_and_add.
    points: 2
    hints:
      - |
        The code has an event between the copy and the kernel. Why does it not hold the kernel back?
      - |
        cudaStreamWaitEvent waits for the event's latest record at the time of the call. What has
        been recorded by then?
      - |
        Record the event first, and wait for it afterwards.
