localparam [3:0] FIRST_COUNT = 4'd5;
